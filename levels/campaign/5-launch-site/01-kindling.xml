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
      ..................
      ..................
      ..................
      ..................
      ............###..#
      ............#.....
      ............#.....
      ............#.....
      ............#.....
    </map>
    <start at="9,4"/>
    <intake at="0,6" item="coal" every="45"/>
    <intake at="0,9" item="steel" every="2"/>
    <intake at="8,12" item="stone" every="2"/>
    <outtake at="4,12"/>
    <deposit at="4,3" to="6,2" item="uranium"/>
    <worker at="7,10" facing="north" job="press"/>
    <rack at="9,0" machine="belt" count="22"/>
    <rack at="10,0" machine="miner" count="1"/>
    <rack at="2,0" machine="arm" count="3" stack="3"/>
    <rack at="7,0" machine="pylon" count="2" stack="2"/>
    <rack at="15,0" machine="refiner" count="1"/>
    <rack at="17,2" machine="storage" count="1"/>
    <rack at="17,5" machine="combiner" count="1"/>
    <rack at="15,12" machine="press" count="1"/>

    <prop at="0,12" model="fuel-tank" facing="north"/>
    <prop at="1,12" model="fuel-tank" facing="north"/>
    <prop at="0,3" model="fuel-tank" facing="east"/>
    <prop at="0,2" model="fuel-tank" facing="east"/>
    <prop at="10,12" model="console" facing="north"/>
    <prop at="11,12" model="console" facing="north"/>
    <prop at="17,12" model="dish" facing="north"/>
    <prop at="13,0" model="gas-bottles"/>
    <prop at="0,0" model="gas-bottles" facing="east"/>
    <prop at="6,12" model="lamp"/>
    <prop at="17,0" model="lamp"/>
    <prop at="17,10" model="desk" facing="west"/>
    <prop at="3,3" model="cone"/>
    <prop at="7,2" model="cone"/>
    <prop at="7,3" model="cone"/>
    <prop at="14,6" model="barrel"/>
  </floor>

  <machines>
    <generator at="3,6" fixed="true"/>
  </machines>

  <order time="3:05">
    <deliver item="hull" count="8"/>
  </order>
  <medals silver="2:00" gold="1:20"/>

  <hint until="place" machine="refiner" at="6,5">The refiner turns uranium into rods, if it has power.</hint>
  <hint until="place" machine="storage" at="5,7">
    Until the power is on, raw uranium rolls past. A storage at the end keeps the belt moving.
  </hint>
  <hint until="place" machine="arm" at="4,6">Let an arm pick the rods off the belt, for the generator.</hint>
  <hint until="place" machine="arm" at="2,6">
    When all else is ready, hand the generator its lump of coal.
  </hint>

  <solution>
    <belt path="8,12 8,9 5,9"/>
    <belt path="4,10 4,12"/>
    <belt path="0,9 3,9"/>
    <belt path="0,6 1,6"/>
    <belt path="5,4 5,6"/>
    <storage at="5,7"/>
    <refiner at="6,5" facing="west"/>
    <pylon at="6,8"/>
    <miner at="5,3" facing="south"/>
    <arm at="4,6" facing="west"/>
    <!-- The match. -->
    <arm at="2,6" facing="east"/>
    <combiner at="4,9" facing="north"/>
    <press at="7,10" facing="north"/>
  </solution>
</level>
