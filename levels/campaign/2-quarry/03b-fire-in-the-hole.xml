<?xml version="1.0" encoding="UTF-8"?>
<!-- Each blast opens a better seam, and the reel is only long enough if you give up the old one. -->
<level format="1" id="fire-in-the-hole" name="Fire in the Hole">
  <briefing>
    The yard is down to one scrap of stone, so Dot has sent for Hazel and her little red box. The striped
    gates stay shut until each blast is over, and the timeline shows when. There will be plenty of stone.
    There will not be any more belt.
  </briefing>

  <floor width="12" height="9" theme="quarry">
    <map>
      ----....----
      ----....----
      ----#..#----
      ........#...
      ............
      ............
      ........#...
      ........----
      --......----
    </map>
    <start at="4,6"/>
    <outtake at="0,4"/>
    <gate path="5,2 6,2"/>
    <gate path="8,4 8,5"/>
    <deposit at="7,8" item="stone"/>
    <deposit at="5,0" item="stone"/>
    <deposit at="4,1" item="stone"/>
    <deposit at="11,4" item="stone"/>
    <deposit at="10,3" item="stone"/>
    <deposit at="9,3" item="stone"/>
    <rack at="3,8" machine="belt" count="14"/>
    <rack at="5,8" machine="miner" count="5"/>
    <rack at="0,7" machine="slicer" count="1"/>
    <rack at="11,6" machine="press" count="1"/>

    <person id="dot" name="Dot" look="foreman" path="1,6 3,6">
      <line>Hazel counts down from three. She often skips two.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>

    <prop at="7,0" model="boulder"/>
    <prop at="7,1" model="lamp"/>
    <prop at="4,0" model="boulder"/>
    <prop at="11,3" model="boulder"/>
    <prop at="9,6" model="mine-cart" facing="east"/>
    <prop at="0,3" model="lamp"/>
    <prop at="2,8" model="sacks" facing="north"/>
    <prop at="1,7" model="drums" facing="north"/>
    <prop at="7,3" model="cone"/>
    <prop at="4,3" model="cone"/>
    <prop at="0,6" model="barrel"/>
  </floor>

  <order time="1:40" client="pell">
    <deliver item="gravel" count="16"/>
  </order>
  <order time="0:55" client="pell">
    <deliver item="stone" count="45"/>
  </order>
  <order time="0:45" client="pell">
    <deliver item="sand" count="20"/>
  </order>
  <medals silver="2:50" gold="2:25"/>

  <events>
    <when time="0:18" id="north">
      <open at="5,2"/>
      <say who="dot">Boom. The gate is open, and there is stone behind it.</say>
    </when>
    <when order="2">
      <say who="pell">This gravel is all in bits. Have you any that is still in one piece?</say>
    </when>
    <when order="2" after="6" id="east">
      <open at="8,4"/>
      <say who="dot">There goes the east wall. And my tea.</say>
    </when>
    <when order="3">
      <say who="pell">No, smaller was better. Much smaller.</say>
    </when>
  </events>

  <solution>
    <miner at="7,8" facing="north"/>
    <belt path="7,7 7,4 0,4"/>
    <slicer at="3,3" facing="south"/>
    <carry at="7,7" to="4,4" count="9"/>
    <wait event="north"/>
    <belt path="5,1 5,3"/>
    <miner at="5,0" facing="south"/>
    <miner at="4,1" facing="east"/>
    <carry at="2,4" to="0,4" count="6" item="gravel"/>
    <!-- The old seam's belts reach three new ones. -->
    <wait order="2"/>
    <lift at="3,3"/>
    <lift at="7,8"/>
    <lift at="7,7"/>
    <lift at="7,6"/>
    <lift at="7,5"/>
    <carry at="5,1" to="0,4" count="2"/>
    <wait event="east"/>
    <belt path="10,4 8,4"/>
    <miner at="11,4" facing="west"/>
    <miner at="10,3" facing="south"/>
    <miner at="9,3" facing="south"/>
    <carry at="7,4" to="0,4" count="7"/>
    <wait order="3"/>
    <slicer at="3,3" facing="south"/>
    <press at="2,5" facing="north"/>
    <carry at="1,4" to="0,4" count="16" item="sand"/>
  </solution>
</level>
