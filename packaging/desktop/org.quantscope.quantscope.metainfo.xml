<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.quantscope.quantscope</id>
  <name>QuantScope</name>
  <summary>View, quantize and profile ONNX models for edge hardware</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later AND MIT</project_license>
  <description>
    <p>
      QuantScope draws a model's graph, and shows which parts run in integers on a target, what falls back to the CPU
      and why. It calibrates and quantizes with a choice for each node, and measures the result on the device.
    </p>
  </description>
  <launchable type="desktop-id">quantscope.desktop</launchable>
  <provides>
    <binary>quantscope</binary>
    <binary>quantscope-cli</binary>
    <mediatype>application/x-onnx</mediatype>
    <mediatype>application/x-quantscope-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
