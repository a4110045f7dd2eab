<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-xrubik-save">
    <comment>xrubik saved game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="xrubik"/>
    <glob pattern="rubik.log"/>
    <glob pattern="[1-9]x[1-9]x[1-9].log" weight="60"/>
    <!-- Lighter than the claim of plain logs, so it only has their first lines looked at. -->
    <glob pattern="*.log" weight="40"/>
    <magic priority="80">
      <match type="string" offset="0" value="sizex:">
        <match type="string" offset="8:16" value="sizey:"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
