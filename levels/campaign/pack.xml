<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" name="Rush Order">
  <description>From the first plank to the first rocket.</description>
  <chapter name="Sawmill">
    <level file="1-sawmill/02-first-cut.xml"/>
  </chapter>
</pack>
