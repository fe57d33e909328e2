<?xml version="1.0" encoding="UTF-8"?>
<!-- The coal is needed as an ingredient, so the generator has to burn charcoal. -->
<level format="1" id="too-good-to-burn" name="Too Good to Burn">
  <briefing>
    The coal comes one lump at a time now, wrapped in tissue paper, and every lump that you burn is a
    wafer that you do not make. Luckily, our old friends at the sawmill have sent logs. Noor remembers
    what to do with those.
  </briefing>

  <floor width="18" height="12" theme="cleanroom" power="true">
    <map>
      ............#.....
      ............#.....
      ............#.....
      ............#.....
      ............###..#
      ..................
      ..................
      ..................
      ............#.....
      ............#.....
      ............#.....
      ............#.....
    </map>
    <start at="8,7"/>
    <intake at="0,3" item="sand" every="2"/>
    <intake at="7,0" item="coal" every="5"/>
    <intake at="0,7" item="log" every="2"/>
    <outtake at="4,0"/>
    <worker at="2,8" facing="north" job="refiner"/>
    <rack at="7,11" machine="belt" count="22"/>
    <rack at="9,11" machine="arm" count="2"/>
    <rack at="15,11" machine="generator" count="1"/>
    <rack at="5,11" machine="pylon" count="3" stack="3"/>
    <rack at="17,9" machine="combiner" count="1"/>
    <rack at="15,0" machine="slicer" count="1"/>
    <rack at="17,7" machine="refiner" count="1"/>

    <prop at="0,0" model="server"/>
    <prop at="1,0" model="server"/>
    <prop at="10,0" model="server"/>
    <prop at="2,0" model="microscope"/>
    <prop at="0,9" model="log-pile" facing="east"/>
    <prop at="0,10" model="log-pile" facing="east"/>
    <prop at="11,0" model="gas-bottles"/>
    <prop at="13,0" model="gas-bottles"/>
    <prop at="0,11" model="plant"/>
    <prop at="17,0" model="plant"/>
    <prop at="17,2" model="desk" facing="west"/>
    <prop at="13,11" model="lockers" facing="east"/>
    <prop at="10,6" model="cone"/>
    <prop at="14,6" model="cone"/>
    <prop at="2,11" model="box"/>
  </floor>

  <machines>
    <belt path="0,7 3,7" fixed="true"/>
  </machines>

  <order time="3:00">
    <deliver item="wafer" count="9"/>
  </order>
  <medals silver="1:55" gold="1:15"/>

  <hint until="place" machine="generator" at="5,7">
    A generator burns charcoal as happily as coal. Light it before you relieve Noor: her robot will need
    power.
  </hint>

  <solution>
    <belt path="7,0 7,3 5,3"/>
    <belt path="4,2 4,0"/>
    <belt path="0,3 3,3"/>
    <generator at="5,7"/>
    <arm at="4,7" facing="east"/>
    <pylon at="4,4"/>
    <pylon at="3,5"/>
    <slicer at="5,1" facing="west"/>
    <combiner at="4,3" facing="south"/>
    <refiner at="2,8" facing="north"/>
  </solution>
</level>
