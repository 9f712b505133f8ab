<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-armoury-campaign">
    <comment>Armoury campaign</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="armoury"/>
    <glob pattern="*.armoury"/>
    <!-- SQLite's application_id, as in storage/signature.py. -->
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Army"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
