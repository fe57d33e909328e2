<?xml version="1.0" encoding="UTF-8"?>
<!-- Six fast belts only help where every line shares one belt. -->
<level format="1" id="bottleneck" name="Bottleneck">
  <briefing>
    The ship sails at noon, and wants its ballast. Head office has sent fast belts to help. Six of them.
    Put them where the queue is worst, and not where they look nicest.
  </briefing>

  <floor width="19" height="14" theme="foundry">
    <map>
      ......##.##........
      ......##.##........
      ......##.##........
      ......##.##........
      ...................
      ...................
      ...................
      ...................
      ...................
      .............####..
      ..###........#.....
      ....#........#.....
      ....#........#.....
      ....#........#.....
    </map>
    <start at="14,4"/>
    <intake at="0,6" item="iron-ore" every="0.66"/>
    <intake at="13,0" item="copper-ore" every="0.66"/>
    <intake at="8,12" item="coal" every="0.66"/>
    <outtake at="8,0"/>
    <rack at="12,13" machine="belt" count="34"/>
    <rack at="15,13" machine="fast-belt" count="3"/>
    <rack at="2,13" machine="fast-belt" count="3"/>

    <prop at="0,0" model="crucible"/>
    <prop at="1,0" model="crucible"/>
    <prop at="4,0" model="ingots"/>
    <prop at="5,0" model="ingots"/>
    <prop at="11,0" model="ingots"/>
    <prop at="12,0" model="ingots"/>
    <prop at="0,3" model="mine-cart"/>
    <prop at="0,2" model="mine-cart"/>
    <prop at="18,0" model="drums"/>
    <prop at="17,0" model="drums"/>
    <prop at="18,1" model="drums" facing="west"/>
    <prop at="18,5" model="anvil" facing="west"/>
    <prop at="5,3" model="lamp"/>
    <prop at="11,3" model="lamp"/>
    <prop at="6,13" model="forklift" facing="north"/>
    <prop at="14,10" model="toolchest"/>
    <prop at="18,13" model="crates" facing="west"/>
    <prop at="0,13" model="crates" facing="east"/>
    <prop at="16,6" model="cone"/>
    <prop at="2,8" model="cone"/>
    <prop at="5,11" model="barrel"/>
  </floor>

  <machines>
    <belt path="8,6 8,1"/>
  </machines>

  <order time="2:55">
    <deliver item="iron-ore" count="36"/>
    <deliver item="copper-ore" count="36"/>
    <deliver item="coal" count="36"/>
  </order>
  <medals silver="1:50" gold="1:12"/>

  <hint until="place" machine="fast-belt" at="15,13">
    A fast belt carries twice as much. It can go straight over a plain one.
  </hint>

  <solution>
    <belt path="0,6 7,6"/>
    <belt path="13,0 13,6 9,6"/>
    <belt path="8,12 8,7"/>
    <!-- All three lines share these six tiles. -->
    <fast-belt path="8,6 8,1"/>
  </solution>
</level>
