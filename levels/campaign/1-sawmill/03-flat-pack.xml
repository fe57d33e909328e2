<?xml version="1.0" encoding="UTF-8"?>
<!-- Robots work in the order that the belt passes them: slice, then press. -->
<level format="1" id="flat-pack" name="Flat Pack">
  <briefing>
    A furniture shop wants panels, and a panel is a plank that has been sat on very hard. Slice first,
    then press. The belt has to go round the office: Dot is on the phone.
  </briefing>

  <floor width="12" height="9" theme="sawmill">
    <map>
      ....#.......
      ....#.......
      ....#.......
      #.###.......
      ............
      ............
      ............
      ............
      ............
    </map>
    <start at="5,7"/>
    <intake at="0,5" item="log" every="2"/>
    <outtake at="7,0"/>
    <rack at="2,8" machine="belt" count="22"/>
    <rack at="7,8" machine="slicer" count="1"/>
    <rack at="9,8" machine="press" count="1"/>

    <prop at="1,0" model="desk"/>
    <prop at="0,0" model="plant"/>
    <prop at="11,8" model="plant"/>
    <prop at="3,0" model="lockers"/>
    <prop at="0,2" model="cooler" facing="east"/>
    <prop at="10,0" model="plank-stack"/>
    <prop at="11,0" model="plank-stack"/>
    <prop at="11,1" model="pallets" facing="west"/>
    <prop at="11,4" model="workbench" facing="west"/>
    <prop at="11,5" model="toolchest" facing="west"/>
    <prop at="0,8" model="log-pile" facing="east"/>
    <prop at="0,7" model="log-pile" facing="east"/>
    <prop at="9,2" model="cone"/>
    <prop at="10,1" model="box"/>
    <prop at="5,0" model="box"/>
  </floor>

  <order time="1:40">
    <deliver item="panel" count="7"/>
  </order>
  <medals silver="1:05" gold="0:43"/>

  <hint until="place" machine="belt" at="7,0">
    A run of belts turns its own corners: keep holding {place} as you turn toward this door.
  </hint>
  <hint until="place" machine="slicer" at="4,6">Logs have to meet the slicer first. Fetch it, and put it here.</hint>
  <hint until="place" machine="press" at="8,3">
    The press turns planks into panels, so it goes further down the line.
  </hint>

  <solution>
    <belt path="0,5 7,5 7,0"/>
    <slicer at="4,6" facing="north"/>
    <press at="8,3" facing="west"/>
  </solution>
</level>
