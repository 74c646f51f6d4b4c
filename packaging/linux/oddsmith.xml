<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-oddsmith">
    <comment>Oddsmith questions</comment>
    <comment xml:lang="sv">Oddsmith-frågor</comment>
    <comment xml:lang="nb">Oddsmith-spørsmål</comment>
    <sub-class-of type="text/plain"/>
    <icon name="oddsmith"/>
    <glob pattern="*.oddsmith"/>
  </mime-type>
</mime-info>
