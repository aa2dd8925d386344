<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-playscope-capture">
    <comment>Playscope capture</comment>
    <icon name="playscope"/>
    <glob pattern="*.playscope"/>
    <magic priority="60">
      <match type="string" offset="0" value="PLAYSCOPE TRACE\n"/>
    </magic>
  </mime-type>
</mime-info>
