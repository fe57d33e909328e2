<?xml version="1.0" encoding="UTF-8"?>
<!-- The silo is a big assembler: stand it where four short belts can meet it. -->
<level format="1" id="some-rocket-science" name="Some Rocket Science">
  <briefing>
    It is only rocket science: three hulls, two engines, two guidance units and four cans of fuel. The
    parts are at the doors. The silo is on the rack, and is lighter than it looks. Stand well back
    afterwards.
  </briefing>

  <floor width="20" height="15" theme="launch">
    <map>
      ..............#.....
      ..............#.....
      ..............#.....
      ..............#.....
      ..............###..#
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      ....................
      #####...............
      ....................
      ....................
    </map>
    <start at="10,10"/>
    <intake at="0,3" item="hull" every="1"/>
    <intake at="0,8" item="engine" every="16"/>
    <intake at="5,0" item="guidance" every="1"/>
    <intake at="10,0" item="fuel" every="1"/>
    <rack at="17,13" machine="silo" count="1"/>
    <rack at="9,14" machine="belt" count="30"/>
    <rack at="13,14" machine="arm" count="5"/>

    <prop at="0,0" model="fuel-tank"/>
    <prop at="1,0" model="fuel-tank"/>
    <prop at="12,0" model="fuel-tank"/>
    <prop at="13,0" model="fuel-tank"/>
    <prop at="16,0" model="console"/>
    <prop at="17,0" model="console"/>
    <prop at="18,0" model="console"/>
    <prop at="19,0" model="dish"/>
    <prop at="0,14" model="dish" facing="east"/>
    <prop at="19,2" model="desk" facing="west"/>
    <prop at="15,0" model="cooler"/>
    <prop at="7,0" model="lamp"/>
    <prop at="0,10" model="lamp"/>
    <prop at="19,8" model="lamp"/>
    <prop at="0,5" model="gas-bottles" facing="east"/>
    <prop at="19,14" model="gas-bottles" facing="west"/>
    <prop at="11,7" model="cone"/>
    <prop at="9,10" model="cone"/>
    <prop at="4,10" model="cone"/>
    <prop at="2,13" model="barrel"/>
  </floor>

  <order time="2:20">
    <deliver item="rocket" count="1"/>
  </order>
  <medals silver="1:30" gold="1:00"/>

  <hint until="place" machine="silo" at="6,5">
    The silo takes up three tiles by three. Leave room round it for the arms.
  </hint>
  <hint until="configure" machine="silo">Set it to build the rocket with {configure}.</hint>
  <hint until="place" machine="arm">
    Give each part a belt and an arm of its own, so that none blocks another.
  </hint>

  <solution>
    <belt path="10,0 10,4 9,4"/>
    <belt path="5,0 5,2"/>
    <belt path="0,3 3,3 3,4"/>
    <belt path="0,8 5,8"/>
    <silo at="6,5" makes="rocket"/>
    <arm at="8,4" facing="west"/>
    <arm at="4,4" facing="east"/>
    <arm at="5,3" facing="south"/>
    <arm at="5,7" facing="north"/>
  </solution>
</level>
