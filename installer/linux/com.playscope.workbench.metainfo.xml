<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>com.playscope.workbench</id>
  <name>Playscope</name>
  <summary>Look inside a running Unity game</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Playscope browses, edits, watches and traces a running Unity game, on Mono or IL2CPP, with no rebuild. It also
      drives the Unity Editor and builds on phones. AI clients do the same through its MCP gateway, under your
      permissions, and every call is in an audit log.
    </p>
  </description>
  <launchable type="desktop-id">playscope-workbench.desktop</launchable>
  <provides>
    <binary>playscope</binary>
    <binary>playscope-workbench</binary>
    <mediatype>application/x-playscope-capture</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
