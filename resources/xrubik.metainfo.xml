<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.xrubik.xrubik</id>
  <name>xrubik</name>
  <summary>Play, solve and learn Rubik's cube</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Play Rubik's cube, or any block from 1x1x1 to 100x100x100, with the mouse or the keyboard.
      It takes the place of xrubik from xpuzzles, and reads its saves and records.
    </p>
    <ul>
      <li>Learn to solve it, in a course that starts from nothing</li>
      <li>Solve the cube on your desk, from six photos</li>
      <li>Compete with everyone on the machine, and at a daily puzzle</li>
      <li>Review a solve, to see where the turns and the seconds went</li>
    </ul>
  </description>
  <launchable type="desktop-id">xrubik.desktop</launchable>
  <provides>
    <binary>xrubik</binary>
    <mediatype>application/x-xrubik-save</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="8.1.0" date="2026-12-31"/>
  </releases>
</component>
