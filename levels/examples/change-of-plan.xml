<?xml version="1.0" encoding="UTF-8"?>
<!-- A race in which things happen. docs/events.md explains it. -->
<level format="1" name="Change of Plan" seed="1">
  <briefing>
    Six planks for the north door. Easy, says Dot, who has not yet told you about the second order.

    Whatever is coming shows at the top of the screen. And mind the forklift: it does not mind you.
  </briefing>
  <floor width="15" height="10">
    <start at="3,5"/>
    <intake at="0,2" item="log" every="2"/>
    <outtake at="6,0"/>
    <outtake at="14,4" open="false"/>
    <rack at="2,9" machine="slicer" count="1"/>
    <rack at="5,9" machine="belt" count="24"/>
    <rack at="13,8" machine="press" count="0"/>
    <wall path="10,0 10,3"/>
    <gate path="10,4 10,5"/>
    <wall path="10,6 10,9"/>
    <forklift path="0,7 9,7"/>
    <prop at="14,0" model="pallets"/>
    <prop at="12,0" model="plank-stack"/>
    <prop at="0,0" model="log-pile"/>
    <person id="dot" name="Dot" look="clerk" at="8,0"/>
    <person id="gus" name="Gus" look="foreman"/>
  </floor>
  <order time="1:00"><deliver item="plank" count="6"/></order>
  <order time="1:10"><deliver item="panel" count="12"/></order>
  <medals silver="1:55" gold="1:35"/>
  <events>
    <when time="0:15">
      <ticket item="plank" count="3" time="0:30" adds="0:15" door="6,0" client="gus"/>
    </when>
    <when order="2">
      <open at="10,4"/>
      <open at="14,4"/>
      <stock at="13,8" count="1"/>
      <say who="dot">Change of plan: panels, by the east door. There is a press behind the gate.</say>
    </when>
    <when order="2" after="8"><close at="6,0"/><supply at="0,2" every="1.5"/></when>
    <when delivered="panel" count="2" after="5"><break machine="slicer"/></when>
    <when delivered="panel" count="6" after="4"><power-cut time="4"/></when>
  </events>
  <solution>
    <slicer at="2,1" facing="south"/>
    <belt path="0,2 6,2 6,1"/>
    <wait order="2"/>
    <press at="4,1" facing="south"/>
    <lift at="6,1"/>
    <belt path="6,2 6,4 13,4"/>
  </solution>
</level>
