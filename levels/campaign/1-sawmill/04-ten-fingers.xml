<?xml version="1.0" encoding="UTF-8"?>
<!-- A robot on a worker's tile is four times as fast, and the worker goes home safe. -->
<level format="1" id="ten-fingers" name="Ten Fingers">
  <briefing>
    Bram saws by hand and still has all ten fingers. Ines tends the charcoal fire and used to have
    eyebrows. Bring each of them a robot, and send them home for tea.
  </briefing>

  <floor width="13" height="10" theme="sawmill">
    <map>
      .............
      .............
      .............
      .............
      .............
      .............
      ........#####
      .............
      ........#....
      ........#....
    </map>
    <start at="5,8"/>
    <intake at="0,2" item="log" every="1.5"/>
    <intake at="0,5" item="log" every="2"/>
    <outtake at="8,0"/>
    <worker at="3,1" facing="south" job="slicer"/>
    <worker at="4,6" facing="north" job="refiner"/>
    <rack at="10,9" machine="slicer" count="1"/>
    <rack at="12,8" machine="refiner" count="1"/>

    <prop at="0,0" model="log-pile"/>
    <prop at="1,0" model="log-pile"/>
    <prop at="0,8" model="log-pile" facing="east"/>
    <prop at="0,9" model="log-pile" facing="east"/>
    <prop at="5,0" model="sawhorse"/>
    <prop at="10,0" model="lockers"/>
    <prop at="11,0" model="lockers"/>
    <prop at="12,0" model="vending"/>
    <prop at="12,1" model="cooler" facing="west"/>
    <prop at="12,5" model="plant"/>
    <prop at="1,9" model="sacks" facing="north"/>
    <prop at="2,9" model="sacks" facing="north"/>
    <prop at="12,7" model="toolchest"/>
    <prop at="2,7" model="barrel"/>
    <prop at="10,3" model="cone"/>
    <prop at="6,9" model="cone"/>
  </floor>

  <machines>
    <belt path="0,2 7,2" fixed="true"/>
    <belt path="0,5 8,5 8,0" fixed="true"/>
  </machines>

  <order time="2:00">
    <deliver item="plank" count="12"/>
    <deliver item="charcoal" count="8"/>
  </order>
  <medals silver="1:20" gold="0:50"/>

  <hint until="take" machine="slicer" at="10,9">
    The line already runs, but slowly. Fetch the slicer from the store room.
  </hint>
  <hint until="place" machine="slicer" at="3,1">
    Put it right where Bram stands. He will be glad to step aside.
  </hint>
  <hint until="place" machine="refiner" at="4,6">
    The refiner bakes logs into charcoal. Relieve Ines too, and earn the safety badge.
  </hint>

  <solution>
    <slicer at="3,1" facing="south"/>
    <refiner at="4,6" facing="north"/>
  </solution>
</level>
