<?xml version="1.0" encoding="UTF-8"?>
<!-- Belts tunnel through the walls, and you walk round: finish each room in one visit. -->
<level format="1" id="through-the-wall" name="Through the Wall">
  <briefing>
    Three cutting rooms, with walls a metre thick to keep the noise in. Stone can go under them. You
    cannot, and please do not try. Think before each trip: it is a long way back for something you
    forgot.
  </briefing>

  <floor width="10" height="17" theme="quarry">
    <map>
      ..........
      ..........
      ..........
      ..........
      ...#######
      ..........
      ..........
      ..........
      ..........
      ...#######
      ..........
      ..........
      ..........
      ..........
      ..........
      ..........
      ..........
    </map>
    <start at="1,7"/>
    <intake at="7,0" item="stone" every="1.5"/>
    <outtake at="9,12"/>
    <worker at="8,1" facing="west" job="slicer"/>
    <worker at="8,6" facing="west" job="press"/>
    <rack at="0,2" machine="belt" count="12"/>
    <rack at="0,5" machine="tunnel" count="2" stack="2"/>
    <rack at="0,9" machine="slicer" count="1"/>
    <rack at="0,11" machine="press" count="1"/>
    <rack at="0,14" machine="refiner" count="1"/>

    <prop at="9,0" model="boulder"/>
    <prop at="4,0" model="boulder"/>
    <prop at="9,16" model="boulder"/>
    <prop at="9,3" model="sacks" facing="west"/>
    <prop at="9,8" model="sacks" facing="west"/>
    <prop at="0,7" model="sacks" facing="east"/>
    <prop at="9,5" model="lamp"/>
    <prop at="9,10" model="lamp"/>
    <prop at="6,16" model="workbench" facing="north"/>
    <prop at="5,16" model="toolchest" facing="north"/>
    <prop at="9,15" model="drums" facing="west"/>
    <prop at="2,0" model="mine-cart" facing="west"/>
    <prop at="0,16" model="plant"/>
    <prop at="3,16" model="lockers" facing="north"/>
    <prop at="0,0" model="barrel"/>
    <prop at="8,14" model="barrel"/>
    <prop at="3,13" model="cone"/>
  </floor>

  <order time="2:55">
    <deliver item="glass" count="5"/>
  </order>
  <medals silver="1:55" gold="1:15"/>

  <hint until="place" machine="tunnel" at="7,3">
    Tunnels pass under walls too. Place the entrance, then walk round to place the exit.
  </hint>

  <solution>
    <tunnel at="7,3" to="7,5"/>
    <tunnel at="7,8" to="7,10"/>
    <belt path="7,11 7,12 9,12"/>
    <belt path="7,6 7,7"/>
    <belt path="7,0 7,2"/>
    <slicer at="8,1" facing="west"/>
    <refiner at="7,13" facing="north"/>
    <press at="8,6" facing="west"/>
  </solution>
</level>
