<?xml version="1.0" encoding="UTF-8"?>
<!-- One line of logs branches round both banks of a pond, until the jam moves the supply to the wrong side of the fork. -->
<level format="1" id="second-thoughts" name="Second Thoughts">
  <briefing>
    Mr Pell wants crates, and is almost sure of it. There is one door for logs, a pond in the middle of
    the floor, and a beaver upstream with big plans. Leave yourself room to change your mind, because he
    will.
  </briefing>

  <floor width="11" height="9" theme="sawmill">
    <map>
      --........-
      ...........
      ...........
      ....~~~....
      ....~~~....
      ....~~~....
      ...........
      ...........
      --........-
    </map>
    <start at="2,7"/>
    <intake at="0,4" item="log" every="1.2"/>
    <intake at="3,4" item="log" every="1" open="false"/>
    <outtake at="10,4" accepts="crate panel"/>
    <outtake at="3,0" accepts="charcoal"/>
    <worker at="6,7" facing="north" job="press" name="Hedda"/>
    <rack at="0,7" machine="belt" count="38"/>
    <rack at="6,0" machine="slicer" count="2"/>
    <rack at="8,8" machine="press" count="1"/>
    <rack at="10,1" machine="combiner" count="1"/>
    <rack at="0,1" machine="refiner" count="1"/>

    <person id="dot" name="Dot" look="foreman" path="7,1 9,1">
      <line>We built the mill round the pond. The ducks had a lawyer.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>
    <person id="nan" name="Nan" look="chef"/>

    <prop at="2,8" model="log-pile" facing="north"/>
    <prop at="3,8" model="log-pile" facing="north"/>
    <prop at="7,0" model="workbench"/>
    <prop at="8,0" model="crates"/>
    <prop at="9,0" model="crates"/>
    <prop at="10,7" model="plank-stack" facing="west"/>
    <prop at="9,8" model="plant"/>
    <prop at="0,6" model="sawhorse" facing="east"/>
    <prop at="5,8" model="barrel"/>
    <prop at="10,2" model="box"/>
  </floor>

  <order time="2:00" client="pell">
    <deliver item="crate" count="6"/>
  </order>
  <order time="0:50" client="pell">
    <deliver item="crate" count="6"/>
    <deliver item="panel" count="6"/>
  </order>
  <order time="0:45" client="nan">
    <deliver item="charcoal" count="8"/>
    <deliver item="crate" count="6"/>
  </order>
  <medals silver="3:00" gold="2:20"/>

  <events>
    <when order="2">
      <say who="pell">And some panels on their own. Loose. For the fins.</say>
    </when>
    <when order="2" after="6">
      <say who="dot">Did he say fins?</say>
    </when>
    <when order="2" after="12">
      <close at="0,4"/>
      <open at="3,4"/>
      <say who="dot">The beaver wins. We are fishing logs out of the pond now.</say>
    </when>
    <when order="3">
      <say who="nan">Charcoal to the top door, dear, if the gentleman can spare a log.</say>
    </when>
    <when order="3" after="10">
      <open at="0,4"/>
      <say who="dot">The dam has burst. Both doors!</say>
    </when>
  </events>

  <solution>
    <slicer at="4,1" facing="south"/>
    <slicer at="4,7" facing="north"/>
    <belt path="0,4 2,4 2,2 8,2 8,3"/>
    <belt path="1,5 1,6 8,6 8,5"/>
    <belt path="9,4 10,4"/>
    <press at="6,7" facing="north"/>
    <combiner at="8,4" facing="west"/>
    <!-- The pond feeds both banks too. -->
    <belt at="3,4" facing="west"/>
    <belt at="3,5" facing="south"/>
    <carry at="7,6" to="8,5" count="6" item="panel"/>
    <wait order="2"/>
    <belt path="9,6 10,6 10,5"/>
    <carry at="7,6" to="10,4" count="6" item="panel"/>
    <carry at="7,6" to="8,5" count="4" item="panel"/>
    <wait order="3"/>
    <refiner at="2,0" facing="south"/>
    <belt path="1,3 1,1 3,1 3,0"/>
    <lift at="9,6"/>
    <carry at="3,4" to="1,1" count="8"/>
    <carry at="3,1" to="3,0" count="2" item="charcoal"/>
  </solution>
</level>
