<?xml version="1.0" encoding="UTF-8"?>
<!-- The silo is a big assembler: stand it where four short belts can meet it. -->
<level format="1" id="some-rocket-science" name="Some Rocket Science">
  <briefing>
    It is only rocket science: three hulls, two engines, two guidance units and four cans of fuel. The
    parts are at the doors. The silo is on the rack, and is lighter than it looks. Stand well back
    afterwards.
  </briefing>

  <floor width="15" height="20" theme="launch">
    <map>
      ............#..
      ............#..
      ............#..
      ............#..
      ............#..
      ...............
      ...............
      ...............
      ...............
      ...............
      ...............
      ...............
      ...............
      ...............
      #####..........
      ....#..........
      ....#..........
      ...............
      ...............
      ....#..........
    </map>
    <start at="10,10"/>
    <intake at="3,0" item="hull" every="1"/>
    <intake at="8,0" item="engine" every="16"/>
    <intake at="0,5" item="guidance" every="1"/>
    <intake at="0,10" item="fuel" every="1"/>
    <rack at="13,17" machine="silo" count="1"/>
    <rack at="14,9" machine="belt" count="30"/>
    <rack at="14,13" machine="arm" count="5"/>

    <prop at="0,0" model="fuel-tank" facing="east"/>
    <prop at="0,1" model="fuel-tank" facing="east"/>
    <prop at="0,12" model="fuel-tank" facing="east"/>
    <prop at="0,13" model="fuel-tank" facing="east"/>
    <prop at="0,16" model="console" facing="east"/>
    <prop at="0,17" model="console" facing="east"/>
    <prop at="0,18" model="console" facing="east"/>
    <prop at="0,19" model="dish" facing="east"/>
    <prop at="14,0" model="dish"/>
    <prop at="2,19" model="desk" facing="north"/>
    <prop at="0,15" model="cooler" facing="east"/>
    <prop at="0,7" model="lamp"/>
    <prop at="10,0" model="lamp"/>
    <prop at="8,19" model="lamp"/>
    <prop at="5,0" model="gas-bottles"/>
    <prop at="14,19" model="gas-bottles" facing="north"/>
    <prop at="7,11" model="cone"/>
    <prop at="10,9" model="cone"/>
    <prop at="10,4" model="cone"/>
    <prop at="13,2" model="barrel"/>
  </floor>

  <order time="2:20">
    <deliver item="rocket" count="1"/>
  </order>
  <medals silver="1:30" gold="1:00"/>

  <hint until="place" machine="silo" at="5,6">
    The silo takes up three tiles by three. Leave room round it for the arms.
  </hint>
  <hint until="place" machine="arm">
    Give each part a belt and an arm of its own, so that none blocks another.
  </hint>

  <solution>
    <belt path="0,10 4,10 4,9"/>
    <belt path="0,5 2,5"/>
    <belt path="3,0 3,3 4,3"/>
    <belt path="8,0 8,5"/>
    <silo at="5,6" makes="rocket"/>
    <arm at="4,8" facing="north"/>
    <arm at="4,4" facing="south"/>
    <arm at="3,5" facing="east"/>
    <arm at="7,5" facing="west"/>
  </solution>
</level>
