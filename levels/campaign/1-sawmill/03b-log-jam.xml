<?xml version="1.0" encoding="UTF-8"?>
<!-- Saw the first planks by hand, then build one line that either of two doors can feed. -->
<level format="1" id="log-jam" name="Log Jam">
  <briefing>
    A Mr Pell is at the door, and wants two planks "to look at". The robots are still on the lorry, so
    roll up your sleeves. Also, the river is making a noise that Dot does not like.
  </briefing>

  <floor width="10" height="8" theme="sawmill">
    <map>
      ......----
      ......----
      ..........
      ..........
      ..........
      ..........
      ~~~.......
      ~~~~~~~~~~
    </map>
    <start at="3,5"/>
    <intake at="0,4" item="log" every="2"/>
    <intake at="2,0" item="log" every="1.5" open="false"/>
    <outtake at="9,4"/>
    <bench at="4,3" job="slicer"/>
    <rack at="4,6" machine="belt" count="0"/>
    <rack at="5,0" machine="slicer" count="0"/>
    <rack at="7,6" machine="press" count="0"/>

    <person id="dot" name="Dot" look="foreman" path="6,2 8,2">
      <line>That bench is older than the river.</line>
      <line>He never says what it is for. I have stopped asking.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>

    <prop at="0,0" model="log-pile"/>
    <prop at="0,1" model="log-pile" facing="east"/>
    <prop at="0,2" model="log-pile" facing="east"/>
    <prop at="4,0" model="sawhorse"/>
    <prop at="9,2" model="plank-stack" facing="west"/>
    <prop at="9,6" model="plant"/>
    <prop at="3,6" model="toolchest" facing="north"/>
    <prop at="0,5" model="barrel"/>
    <prop at="8,6" model="cone"/>
    <prop at="3,0" model="box"/>
  </floor>

  <order time="1:05" client="pell">
    <deliver item="plank" count="2"/>
  </order>
  <order time="0:50" client="pell">
    <deliver item="plank" count="9"/>
  </order>
  <order time="0:40" client="pell">
    <deliver item="panel" count="10"/>
  </order>
  <medals silver="2:05" gold="1:35"/>

  <events>
    <when order="2">
      <stock at="4,6" count="16"/>
      <stock at="5,0" count="1"/>
      <say who="dot">The lorry is here! A slicer fits right on top of that bench.</say>
    </when>
    <when delivered="plank" count="6">
      <say who="pell">Lovely planks. I wonder if I meant panels.</say>
    </when>
    <when order="3">
      <stock at="7,6" count="1"/>
      <say who="pell">I did mean panels.</say>
    </when>
    <when order="3" after="8">
      <close at="0,4"/>
      <open at="2,0"/>
      <say who="dot">Log jam! They are coming round to the other door.</say>
    </when>
  </events>

  <hint until="deliver" at="4,3">
    Pick up a log at the blue door with {take}, saw it at this bench with {place}, and carry the plank to
    the green door.
  </hint>
  <hint until="take" machine="belt" at="4,6" order="2">In a hurry? Dash with {dash} while you walk.</hint>

  <solution>
    <carry at="0,4" to="9,4" count="2" via="4,3"/>
    <wait order="2"/>
    <slicer at="4,3" facing="south"/>
    <belt path="0,4 9,4"/>
    <belt path="2,0 2,3"/>
    <!-- Legs are quicker than belts. -->
    <carry at="5,4" to="9,4" count="8" item="plank"/>
    <wait order="3"/>
    <press at="6,5" facing="north"/>
    <carry at="7,4" to="9,4" item="panel"/>
    <carry at="2,0" to="4,4" count="4"/>
    <carry at="7,4" to="9,4" count="4" item="panel"/>
  </solution>
</level>
