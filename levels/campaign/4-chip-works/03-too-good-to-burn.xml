<?xml version="1.0" encoding="UTF-8"?>
<!-- The coal is needed as an ingredient, so the generator has to burn charcoal. -->
<level format="1" id="too-good-to-burn" name="Too Good to Burn">
  <briefing>
    The coal comes one lump at a time now, wrapped in tissue paper, and every lump that you burn is a
    wafer that you do not make. Luckily, our old friends at the sawmill have sent logs. Noor remembers
    what to do with those.
  </briefing>

  <floor width="12" height="18" theme="cleanroom" power="true">
    <map>
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ............
      ####...#####
      .......#....
      .......#....
      ............
      ............
      .......#....
    </map>
    <start at="4,8"/>
    <intake at="8,0" item="sand" every="2"/>
    <intake at="11,7" item="coal" every="5"/>
    <intake at="4,0" item="log" every="2"/>
    <outtake at="11,4"/>
    <worker at="3,2" facing="east" job="refiner"/>
    <rack at="0,7" machine="belt" count="22"/>
    <rack at="0,9" machine="arm" count="2"/>
    <rack at="0,15" machine="generator" count="1"/>
    <rack at="0,5" machine="pylon" count="3" stack="3"/>
    <rack at="2,17" machine="combiner" count="1"/>
    <rack at="11,15" machine="slicer" count="1"/>
    <rack at="4,17" machine="refiner" count="1"/>

    <prop at="11,0" model="server" facing="west"/>
    <prop at="0,1" model="server" facing="east"/>
    <prop at="11,10" model="server" facing="west"/>
    <prop at="11,2" model="microscope" facing="west"/>
    <prop at="2,0" model="log-pile"/>
    <prop at="1,0" model="log-pile"/>
    <prop at="0,11" model="gas-bottles" facing="east"/>
    <prop at="11,13" model="gas-bottles" facing="west"/>
    <prop at="0,0" model="plant"/>
    <prop at="0,17" model="plant"/>
    <prop at="9,17" model="desk" facing="north"/>
    <prop at="0,13" model="lockers"/>
    <prop at="5,10" model="cone"/>
    <prop at="5,14" model="cone"/>
    <prop at="0,2" model="box"/>
  </floor>

  <machines>
    <belt path="4,0 4,3" fixed="true"/>
  </machines>

  <order time="3:00">
    <deliver item="wafer" count="9"/>
  </order>
  <medals silver="1:55" gold="1:15"/>

  <hint until="place" machine="generator" at="4,5">
    A generator burns charcoal as happily as coal. Light it before you relieve Noor: her robot will need
    power.
  </hint>

  <solution>
    <belt path="11,7 8,7 8,5"/>
    <belt path="9,4 11,4"/>
    <belt path="8,0 8,3"/>
    <generator at="4,5"/>
    <arm at="4,4" facing="south"/>
    <pylon at="7,4"/>
    <pylon at="6,3"/>
    <slicer at="10,5" facing="north"/>
    <combiner at="8,4" facing="west"/>
    <refiner at="3,2" facing="east"/>
  </solution>
</level>
