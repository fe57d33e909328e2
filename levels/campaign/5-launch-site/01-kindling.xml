<?xml version="1.0" encoding="UTF-8"?>
<!-- One lump of coal powers the refiner just long enough to make the first fuel rod. -->
<level format="1" id="kindling" name="Kindling">
  <briefing>
    Welcome to Cape Patience. A fuel rod runs this place for two minutes, but making one takes power,
    and for that we have a lump of coal. It burns for ten seconds, and the next is a long time coming.
    Strike the match last.
  </briefing>

  <floor width="18" height="13" theme="launch" power="true">
    <map>
      ............#.....
      ............#.....
      ............#.....
      ............#.....
      ............###..#
      ..................
      ..................
      ..................
      ..................
      ............#.....
      ............#.....
      ............#.....
      ............#.....
    </map>
    <start at="9,8"/>
    <intake at="0,6" item="coal" every="45"/>
    <intake at="0,3" item="steel" every="2"/>
    <intake at="8,0" item="stone" every="2"/>
    <outtake at="4,0"/>
    <deposit at="4,9" to="6,10" item="uranium"/>
    <worker at="7,2" facing="south" job="press"/>
    <rack at="9,12" machine="belt" count="22"/>
    <rack at="10,12" machine="miner" count="1"/>
    <rack at="2,12" machine="arm" count="3" stack="3"/>
    <rack at="7,12" machine="pylon" count="2" stack="2"/>
    <rack at="15,12" machine="refiner" count="1"/>
    <rack at="17,10" machine="storage" count="1"/>
    <rack at="17,7" machine="combiner" count="1"/>
    <rack at="15,0" machine="press" count="1"/>

    <prop at="0,0" model="fuel-tank"/>
    <prop at="1,0" model="fuel-tank"/>
    <prop at="0,9" model="fuel-tank" facing="east"/>
    <prop at="0,10" model="fuel-tank" facing="east"/>
    <prop at="10,0" model="console"/>
    <prop at="11,0" model="console"/>
    <prop at="17,0" model="dish"/>
    <prop at="13,0" model="gas-bottles"/>
    <prop at="0,12" model="gas-bottles" facing="east"/>
    <prop at="6,0" model="lamp"/>
    <prop at="17,12" model="lamp"/>
    <prop at="17,2" model="desk" facing="west"/>
    <prop at="3,9" model="cone"/>
    <prop at="7,10" model="cone"/>
    <prop at="7,9" model="cone"/>
    <prop at="14,6" model="barrel"/>
  </floor>

  <machines>
    <generator at="3,6" fixed="true"/>
  </machines>

  <order time="3:05">
    <deliver item="hull" count="8"/>
  </order>
  <medals silver="2:00" gold="1:20"/>

  <hint until="place" machine="refiner" at="6,7">The refiner turns uranium into rods, if it has power.</hint>
  <hint until="place" machine="storage" at="5,5">
    Until the power is on, raw uranium rolls past. A storage at the end keeps the belt moving.
  </hint>
  <hint until="place" machine="arm" at="4,6">Let an arm pick the rods off the belt, for the generator.</hint>
  <hint until="place" machine="arm" at="2,6">
    When all else is ready, hand the generator its lump of coal.
  </hint>

  <solution>
    <belt path="8,0 8,3 5,3"/>
    <belt path="4,2 4,0"/>
    <belt path="0,3 3,3"/>
    <belt path="0,6 1,6"/>
    <belt path="5,8 5,6"/>
    <storage at="5,5"/>
    <refiner at="6,7" facing="west"/>
    <pylon at="6,4"/>
    <miner at="5,9" facing="north"/>
    <arm at="4,6" facing="west"/>
    <!-- The match. -->
    <arm at="2,6" facing="east"/>
    <combiner at="4,3" facing="south"/>
    <press at="7,2" facing="south"/>
  </solution>
</level>
