find_package(QCustomPlot REQUIRED)

add_library(quantscope-views STATIC)
quantscope_target(quantscope-views FOLDERS . PCH widgets)
quantscope_resources(quantscope-views icons)
set_target_properties(quantscope-views PROPERTIES AUTOMOC ON)
target_compile_options(quantscope-views PRIVATE ${QUANTSCOPE_LIGHT_OPTIMIZATION})
target_link_libraries(quantscope-views PUBLIC QuantScope::core Qt6::Widgets QCustomPlot::QCustomPlot)
