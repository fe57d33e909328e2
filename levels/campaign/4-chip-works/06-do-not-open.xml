<?xml version="1.0" encoding="UTF-8"?>
<!-- The assemblers are in a sealed room: ring it with pylons, which reach through walls. -->
<level format="1" id="do-not-open" name="Do Not Open">
  <briefing>
    Our clean room is the cleanest in the world, because the builders forgot the door. Everything inside
    is ready to make chips. It only needs power, and power is the one thing that does not need a door.
  </briefing>

  <floor width="21" height="15" theme="cleanroom" power="true">
    <map>
      .....................
      .....................
      .....##########......
      .....#........#......
      .....#........#......
      .....#........#......
      .....#........#......
      .....#........#......
      .....#........#......
      .....##########......
      .....................
      .....................
      .....................
      .....................
      .....................
    </map>
    <start at="10,12"/>
    <intake at="7,8" item="sand" every="2"/>
    <intake at="9,6" item="coal" every="2"/>
    <intake at="12,8" item="wafer" every="2"/>
    <intake at="10,6" item="wire plastic" every="1"/>
    <outtake at="7,0" accepts="silicon"/>
    <outtake at="12,0" accepts="chip"/>
    <deposit at="18,11" to="19,13" item="coal"/>
    <rack at="2,14" machine="pylon" count="6" stack="2"/>
    <rack at="12,14" machine="miner" count="1"/>
    <rack at="9,14" machine="arm" count="1"/>
    <rack at="6,14" machine="generator" count="1"/>

    <prop at="9,3" model="server"/>
    <prop at="10,3" model="server"/>
    <prop at="0,0" model="server"/>
    <prop at="1,0" model="server"/>
    <prop at="2,0" model="server"/>
    <prop at="9,8" model="microscope" facing="north"/>
    <prop at="10,8" model="microscope" facing="north"/>
    <prop at="18,0" model="microscope"/>
    <prop at="13,3" model="gas-bottles"/>
    <prop at="20,0" model="gas-bottles"/>
    <prop at="20,1" model="gas-bottles" facing="west"/>
    <prop at="0,5" model="lockers" facing="east"/>
    <prop at="0,6" model="lockers" facing="east"/>
    <prop at="0,8" model="cooler" facing="east"/>
    <prop at="20,5" model="desk" facing="west"/>
    <prop at="0,14" model="plant"/>
    <prop at="20,8" model="plant"/>
    <prop at="2,10" model="cone"/>
    <prop at="17,3" model="cone"/>
    <prop at="1,2" model="box"/>
  </floor>

  <machines>
    <!-- Silicon. -->
    <belt at="7,8" facing="north" fixed="true"/>
    <arm at="7,7" facing="north" fixed="true"/>
    <belt at="9,6" facing="west" fixed="true"/>
    <arm at="8,6" facing="west" fixed="true"/>
    <assembler at="7,6" makes="silicon" fixed="true"/>
    <arm at="7,5" facing="north" fixed="true"/>
    <belt at="7,4" facing="north" fixed="true"/>
    <tunnel at="7,3" to="7,1" fixed="true"/>
    <!-- Chips. -->
    <belt at="12,8" facing="north" fixed="true"/>
    <arm at="12,7" facing="north" fixed="true"/>
    <belt at="10,6" facing="east" fixed="true"/>
    <arm at="11,6" facing="east" fixed="true"/>
    <assembler at="12,6" makes="chip" fixed="true"/>
    <arm at="12,5" facing="north" fixed="true"/>
    <belt at="12,4" facing="north" fixed="true"/>
    <tunnel at="12,3" to="12,1" fixed="true"/>
  </machines>

  <order time="2:00">
    <deliver item="silicon" count="5"/>
    <deliver item="chip" count="6"/>
  </order>
  <medals silver="1:20" gold="0:50"/>

  <hint until="place" machine="pylon" at="15,8">
    Pylons reach three tiles, walls or no walls. Find a spot outside that is near enough to each
    assembler.
  </hint>

  <solution>
    <miner at="18,11" facing="west"/>
    <arm at="17,11" facing="west"/>
    <generator at="16,11"/>
    <pylon at="15,8"/>
    <pylon at="13,10"/>
    <pylon at="10,10"/>
    <pylon at="7,10"/>
    <pylon at="4,8"/>
  </solution>
</level>
