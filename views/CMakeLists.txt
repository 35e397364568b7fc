find_package(QCustomPlot REQUIRED)

add_library(quantscope-views STATIC)
quantscope_target(quantscope-views FOLDERS . PCH widgets)
quantscope_resources(quantscope-views icons)
set_target_properties(quantscope-views PROPERTIES AUTOMOC ON)
target_link_libraries(quantscope-views PUBLIC quantscope-present Qt6::Svg Qt6::Widgets QCustomPlot::QCustomPlot)
