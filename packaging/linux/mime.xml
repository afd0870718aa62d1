<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ipuz">
    <comment>ipuz puzzle</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ipuz"/>
  </mime-type>
  <mime-type type="application/x-crossword">
    <comment>Across Lite crossword</comment>
    <magic><match type="string" offset="2" value="ACROSS&amp;DOWN"/></magic>
    <glob pattern="*.puz"/>
  </mime-type>
  <mime-type type="application/x-jpz">
    <comment>Crossword Compiler crossword</comment>
    <glob pattern="*.jpz"/>
  </mime-type>
  <mime-type type="text/x-xd-crossword">
    <comment>xd crossword</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.xd"/>
  </mime-type>
  <mime-type type="application/x-wordloom-book">
    <comment>Wordloom book</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.wlbook"/>
  </mime-type>
</mime-info>
