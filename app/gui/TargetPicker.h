#pragma once

#include "app/gui/Controller.h"

class QComboBox;
class QMenu;

namespace qs {

/// Chooses the target and its options, or a target file of the user's own.
class TargetPicker : public QWidget {
    Q_OBJECT

public:
    explicit TargetPicker(const Context& context);

    /// The same choices, for the menu bar and the command palette.
    QMenu* menu() const { return m_menu; }

private:
    void refresh();
    void fillOptions();
    void loadFile();
    void setOption(const std::string& key, const std::string& value);

    Context m_context;
    /// Each with the options that it had when it was last in use.
    std::vector<Target> m_targets;
    QComboBox* m_list;
    QMenu* m_options;
    QMenu* m_menu;
};

} // namespace qs
