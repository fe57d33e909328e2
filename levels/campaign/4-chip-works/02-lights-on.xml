<?xml version="1.0" encoding="UTF-8"?>
<!-- Robots need power here: feed a generator, and carry its power over with pylons. -->
<level format="1" id="lights-on" name="Lights On">
  <briefing>
    The electricity company has noticed how many robots we own, and has cut us off. Mei and Lars are
    melting things over camping stoves. There is coal under the car park: make your own power, and then
    let them put the stoves away.
  </briefing>

  <floor width="20" height="13" theme="cleanroom" power="true">
    <map>
      .............#......
      .............#......
      .............#......
      .............#......
      .............#......
      .............####...
      ....................
      ....................
      ....................
      ######..............
      .....#..............
      ....................
      ....................
    </map>
    <start at="4,7"/>
    <intake at="0,3" item="oil" every="2"/>
    <intake at="10,0" item="sand" every="2"/>
    <outtake at="6,0"/>
    <deposit at="17,8" to="18,10" item="coal"/>
    <worker at="2,4" facing="north" job="refiner"/>
    <worker at="9,4" facing="north" job="refiner"/>
    <rack at="8,12" machine="miner" count="1"/>
    <rack at="18,2" machine="arm" count="1"/>
    <rack at="15,2" machine="generator" count="1"/>
    <rack at="19,11" machine="pylon" count="6" stack="2"/>
    <rack at="1,12" machine="refiner" count="2"/>

    <prop at="0,0" model="server"/>
    <prop at="1,0" model="server"/>
    <prop at="2,0" model="server"/>
    <prop at="15,0" model="server"/>
    <prop at="16,0" model="server"/>
    <prop at="4,0" model="microscope"/>
    <prop at="18,0" model="microscope"/>
    <prop at="12,0" model="gas-bottles"/>
    <prop at="0,6" model="gas-bottles" facing="east"/>
    <prop at="19,0" model="plant"/>
    <prop at="0,8" model="plant"/>
    <prop at="14,12" model="forklift" facing="north"/>
    <prop at="19,6" model="lamp"/>
    <prop at="0,10" model="lockers"/>
    <prop at="16,11" model="cone"/>
    <prop at="15,7" model="cone"/>
    <prop at="19,7" model="cone"/>
    <prop at="14,1" model="box"/>
  </floor>

  <machines>
    <belt path="0,3 6,3 6,0" fixed="true"/>
    <belt path="10,0 10,3 7,3" fixed="true"/>
  </machines>

  <order time="2:45">
    <deliver item="plastic" count="8"/>
    <deliver item="glass" count="8"/>
  </order>
  <medals silver="1:45" gold="1:10"/>

  <hint until="place" machine="generator" at="15,8">
    A generator burns coal. Put it near the deposit, with an arm between it and a miner.
  </hint>
  <hint until="place" machine="pylon" at="12,7">
    A pylon joins all that stands within three tiles. Make a chain from the generator to the workers.
  </hint>
  <hint until="place" machine="refiner" at="9,4">
    With no power, a robot lets everything roll by. Check that the chain reaches both posts.
  </hint>

  <solution>
    <generator at="15,8"/>
    <miner at="17,8" facing="west"/>
    <arm at="16,8" facing="west"/>
    <pylon at="12,7"/>
    <pylon at="9,6"/>
    <pylon at="6,6"/>
    <pylon at="3,6"/>
    <refiner at="2,4" facing="north"/>
    <refiner at="9,4" facing="north"/>
  </solution>
</level>
