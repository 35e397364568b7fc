#pragma once

#include "views/inspector/InspectorPage.h"

namespace qs {

class ElidedLabel;
class Metric;
class PropertyList;

/// The whole model: its size and cost, its inputs and outputs, its operators and where it comes from.
class ModelPage : public InspectorPage {
    Q_OBJECT

public:
    ModelPage();

    void refresh() override;

private:
    void fillLists();

    std::weak_ptr<const ModelLookup> m_shown;
    ElidedLabel* m_title;
    ElidedLabel* m_size;
    Metric* m_parameters;
    Metric* m_macs;
    Metric* m_bytes;
    PropertyList* m_inputs;
    PropertyList* m_outputs;
    PropertyList* m_operators;
    PropertyList* m_file;
};

} // namespace qs
