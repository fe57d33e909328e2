<?xml version="1.0" encoding="UTF-8"?>
<!-- Two river doors jam and flood in turn, and one factory is turned to six orders by moving a few belts. -->
<level format="1" id="the-spring-flood" name="The Spring Flood">
  <briefing>
    The snow is melting, the river is rising, and Mr Pell has brought a list. Six orders, one reel of
    belt, and no two minutes alike. When the doors run slow, there are stray logs behind the boom in the
    corner: no belt can get at them, but you can.
  </briefing>

  <floor width="14" height="11" theme="sawmill">
    <map>
      ~~~......-----
      ~~~...........
      ~~~...........
      ~~~...........
      ~~~...........
      ~~~...........
      ~~~...........
      ~~~...........
      ~~~........---
      ~~~........---
      ~~~........---
    </map>
    <start at="7,4"/>
    <start at="9,8"/>
    <intake at="3,2" item="log" every="3"/>
    <intake at="3,6" item="log" every="3" open="false"/>
    <intake at="10,10" item="log" every="3"/>
    <counter path="9,10 9,9 10,9"/>
    <outtake at="13,4" accepts="plank panel crate"/>
    <outtake at="6,10" accepts="charcoal"/>
    <worker at="8,7" facing="north" job="press" name="Bo"/>
    <bench at="5,1" job="slicer"/>
    <rack at="7,0" machine="belt" count="36"/>
    <rack at="6,0" machine="slicer" count="2"/>
    <rack at="12,7" machine="press" count="1"/>
    <rack at="12,1" machine="combiner" count="1"/>
    <rack at="3,10" machine="refiner" count="1"/>

    <person id="dot" name="Dot" look="foreman" path="9,1 11,1">
      <line>Lift one belt, and the whole line thinks again.</line>
      <line>Thirty springs I have seen here. Dry socks in none.</line>
    </person>
    <person id="pell" name="Mr Pell" look="boss"/>
    <person id="nan" name="Nan" look="chef"/>

    <prop at="3,0" model="log-pile"/>
    <prop at="4,0" model="log-pile"/>
    <prop at="8,0" model="toolchest"/>
    <prop at="13,1" model="plank-stack" facing="west"/>
    <prop at="13,2" model="crates" facing="west"/>
    <prop at="13,7" model="crates" facing="west"/>
    <prop at="13,6" model="pallets" facing="west"/>
    <prop at="8,10" model="sacks" facing="north"/>
    <prop at="3,8" model="lockers" facing="east"/>
    <prop at="4,10" model="plant"/>
    <prop at="12,6" model="cone"/>
    <prop at="7,10" model="barrel"/>
  </floor>

  <order time="2:15" client="pell">
    <deliver item="plank" count="22"/>
  </order>
  <order time="1:50" client="pell">
    <deliver item="panel" count="22"/>
  </order>
  <order time="1:30" client="pell">
    <deliver item="crate" count="18"/>
  </order>
  <order time="1:40" client="nan">
    <deliver item="charcoal" count="16"/>
    <deliver item="plank" count="20"/>
  </order>
  <order time="1:40" client="pell">
    <deliver item="plank" count="75"/>
  </order>
  <order time="1:45" client="pell">
    <deliver item="crate" count="16"/>
    <deliver item="charcoal" count="14"/>
  </order>
  <medals silver="8:55" gold="7:10"/>

  <events>
    <when time="0:04">
      <say who="pell">Planks to begin with. I shall know more when I see them.</say>
    </when>
    <when order="2">
      <open at="3,6"/>
      <close at="3,2"/>
      <say who="dot">Top door is jammed, and he wants panels. Naturally.</say>
    </when>
    <when order="3">
      <open at="3,2"/>
      <say who="pell">Now put the one on the other. Crates! Sturdy ones, for a long trip.</say>
    </when>
    <when order="4">
      <say who="nan">The whole canteen has wet feet. Charcoal, quick!</say>
    </when>
    <when order="4" after="15" id="saw">
      <stock at="6,0" count="1"/>
      <say who="dot">Hear that rumble? I have borrowed a third saw.</say>
    </when>
    <when order="5">
      <supply at="3,2" every="0.7"/>
      <supply at="3,6" every="0.7"/>
      <say who="dot">Here comes the whole forest! Every saw on planks!</say>
    </when>
    <when order="6">
      <supply at="3,2" every="3"/>
      <supply at="3,6" every="2"/>
      <say who="pell">What a lot of planks. Whoever ordered those? Crates, please.</say>
    </when>
  </events>

  <closing>
    <say who="pell">
      Splendid. How would these crates take to being shaken very hard, for about eight minutes?
    </say>
    <say who="dot">What are they for, Mr Pell?</say>
    <say who="pell">Goodness, is that the time? Do you know anyone who does windows?</say>
    <say who="nan">Otto has carved a little duck to go in one. He will not say why.</say>
    <say who="dot">Get your coat. We are going to the quarry.</say>
  </closing>

  <solution>
    <slicer at="5,1" facing="south"/>
    <belt path="3,2 11,2 11,4 13,4"/>
    <belt path="3,6 11,6 11,5"/>
    <slicer at="5,7" facing="north"/>
    <press at="8,7" facing="north"/>
    <carry at="10,10" to="5,2" count="13" throw="true"/>
    <carry at="6,2" to="13,4" count="4" item="plank"/>
    <wait order="2"/>
    <combiner at="9,4" facing="west"/>
    <belt at="10,4" facing="east"/>
    <carry at="10,10" to="5,6" count="14" throw="true"/>
    <carry at="9,6" to="13,4" count="4" item="panel"/>
    <wait order="3"/>
    <lift at="10,2"/>
    <belt at="9,3" facing="south"/>
    <lift at="10,6"/>
    <belt at="9,5" facing="north"/>
    <carry at="10,10" to="5,6" count="12" throw="true"/>
    <carry at="10,10" to="5,2" count="6" throw="true"/>
    <wait order="4"/>
    <lift at="9,3"/>
    <belt at="10,2" facing="east"/>
    <refiner at="5,8" facing="south"/>
    <belt path="4,7 4,9 6,9 6,10"/>
    <carry at="10,10" to="5,9" count="4" throw="true"/>
    <carry at="10,10" to="5,2" count="4" throw="true"/>
    <wait event="saw"/>
    <slicer at="5,3" facing="south"/>
    <belt path="5,4 6,4 6,3"/>
    <carry at="10,10" to="5,2" count="5" throw="true"/>
    <!-- The flood: both lines cut planks, and a third lane takes from each. -->
    <wait order="5"/>
    <lift at="8,7"/>
    <lift at="4,7"/>
    <belt at="10,6" facing="east"/>
    <belt path="4,3 4,4" facing="east"/>
    <belt at="4,5" facing="north"/>
    <carry at="7,2" to="13,4" count="34" item="plank"/>
    <wait order="6"/>
    <press at="8,7" facing="north"/>
    <lift at="4,5"/>
    <belt at="4,7" facing="south"/>
    <lift at="4,3"/>
    <lift at="10,6"/>
    <sweep at="9,6"/>
    <sweep at="9,5"/>
    <lift at="10,2"/>
    <belt at="9,3" facing="south"/>
    <carry at="10,10" to="5,9" count="2" throw="true"/>
    <carry at="10,10" to="5,6" count="10" throw="true"/>
    <carry at="10,4" to="13,4" count="2"/>
  </solution>
</level>
