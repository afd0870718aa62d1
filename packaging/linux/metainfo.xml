<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.wordloom.Wordloom</id>
  <name>Wordloom</name>
  <summary>Play and make word searches and crosswords</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Circle words with the mouse, a finger or the keyboard, and solve the crosswords that newspapers
      publish. There is a new puzzle every day, made offline.
    </p>
    <p>
      Type your own words to get a fair word search or a crossword at once, and print it as a worksheet,
      a class set or a whole book with its answer keys.
    </p>
  </description>
  <launchable type="desktop-id">wordloom.desktop</launchable>
  <provides>
    <binary>wordloom</binary>
    <mediatype>application/x-ipuz</mediatype>
    <mediatype>application/x-crossword</mediatype>
    <mediatype>application/x-jpz</mediatype>
    <mediatype>text/x-xd-crossword</mediatype>
    <mediatype>application/x-wordloom-book</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
