<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" name="Campaign">
  <description>
    From a village sawmill to the launch pad. Robots take over the dangerous jobs, and everybody goes
    home safe.
  </description>
  <chapter name="Sawmill" theme="sawmill">
    <level file="1-sawmill/01-first-day.xml"/>
    <level file="1-sawmill/02-first-cut.xml"/>
    <level file="1-sawmill/03-flat-pack.xml"/>
    <level file="1-sawmill/04-ten-fingers.xml"/>
    <level file="1-sawmill/05-the-last-logs.xml"/>
    <level file="1-sawmill/06-three-saws.xml"/>
    <level file="1-sawmill/07-some-assembly.xml"/>
    <level file="1-sawmill/08-moving-day.xml"/>
  </chapter>
</pack>
