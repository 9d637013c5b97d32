<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-throneroom">
    <comment>Throneroom game</comment>
    <icon name="throneroom"/>
    <glob pattern="*.throneroom"/>
  </mime-type>
</mime-info>
