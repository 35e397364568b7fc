#pragma once

#include "core/graph/model/Model.h"
#include "core/run/data/Preprocessing.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

/// How text, sound and arrays of many steps become a model's inputs. Each form fills its own part of a Preprocessing.
namespace qs {

class PathField;

class TextForm : public QWidget {
    Q_OBJECT

public:
    explicit TextForm(const TextSettings& initial);

    TextSettings settings() const;

signals:
    void changed();

private:
    PathField* m_tokenizer;
    QSpinBox* m_length;
    QLineEdit* m_textColumn;
    QLineEdit* m_labelColumn;
};

class SoundSettingsForm : public QWidget {
    Q_OBJECT

public:
    SoundSettingsForm(const SoundSettings& initial, bool needsEncoder);

    SoundSettings settings() const;

signals:
    void changed();

private:
    QComboBox* m_form;
    QSpinBox* m_rate;
    QSpinBox* m_frame;
    QSpinBox* m_context;
    PathField* m_encoder;
};

/// Which output feeds which input in the next step.
class StateForm : public QWidget {
    Q_OBJECT

public:
    StateForm(const Graph& graph, const Preprocessing& initial);

    std::map<std::string, std::string> state() const;
    bool hasSequences() const;

signals:
    void changed();

private:
    /// Of the inputs that are no cache, which are many and never in doubt.
    std::map<std::string, QComboBox*> m_outputs;
    /// What the project names for the others.
    std::map<std::string, std::string> m_kept;
    QCheckBox* m_sequences;
};

} // namespace qs
