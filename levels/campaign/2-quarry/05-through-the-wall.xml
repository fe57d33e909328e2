<?xml version="1.0" encoding="UTF-8"?>
<!-- Belts tunnel through the walls, and you walk round: finish each room in one visit. -->
<level format="1" id="through-the-wall" name="Through the Wall">
  <briefing>
    Three cutting rooms, with walls a metre thick to keep the noise in. Stone can go under them. You
    cannot, and please do not try. Think before each trip: it is a long way back for something you
    forgot.
  </briefing>

  <floor width="17" height="10" theme="quarry">
    <map>
      ....#....#.......
      ....#....#.......
      ....#....#.......
      ....#....#.......
      ....#....#.......
      ....#....#.......
      ....#....#.......
      .................
      .................
      .................
    </map>
    <start at="7,8"/>
    <intake at="0,2" item="stone" every="1.5"/>
    <outtake at="12,0"/>
    <worker at="1,1" facing="south" job="slicer"/>
    <worker at="6,1" facing="south" job="press"/>
    <rack at="2,9" machine="belt" count="12"/>
    <rack at="5,9" machine="tunnel" count="2" stack="2"/>
    <rack at="9,9" machine="slicer" count="1"/>
    <rack at="11,9" machine="press" count="1"/>
    <rack at="14,9" machine="refiner" count="1"/>

    <prop at="0,0" model="boulder"/>
    <prop at="0,5" model="boulder"/>
    <prop at="16,0" model="boulder"/>
    <prop at="3,0" model="sacks"/>
    <prop at="8,0" model="sacks"/>
    <prop at="7,0" model="sacks"/>
    <prop at="5,0" model="lamp"/>
    <prop at="10,0" model="lamp"/>
    <prop at="16,3" model="workbench" facing="west"/>
    <prop at="16,4" model="toolchest" facing="west"/>
    <prop at="15,0" model="drums"/>
    <prop at="0,7" model="mine-cart"/>
    <prop at="16,9" model="plant"/>
    <prop at="16,6" model="lockers" facing="west"/>
    <prop at="0,9" model="barrel"/>
    <prop at="14,1" model="barrel"/>
    <prop at="13,6" model="cone"/>
  </floor>

  <order time="2:55">
    <deliver item="glass" count="5"/>
  </order>
  <medals silver="1:55" gold="1:15"/>

  <hint until="place" machine="tunnel" at="3,2">
    Tunnels pass under walls too. Place the entrance, then walk round to place the exit.
  </hint>

  <solution>
    <tunnel at="3,2" to="5,2"/>
    <tunnel at="8,2" to="10,2"/>
    <belt path="11,2 12,2 12,0"/>
    <belt path="6,2 7,2"/>
    <belt path="0,2 2,2"/>
    <slicer at="1,1" facing="south"/>
    <refiner at="13,2" facing="west"/>
    <press at="6,1" facing="south"/>
  </solution>
</level>
