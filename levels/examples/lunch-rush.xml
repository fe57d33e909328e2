<?xml version="1.0" encoding="UTF-8"?>
<!-- A rush hour. docs/events.md explains it. -->
<level format="1" name="Lunch Rush" seed="4">
  <briefing>
    Gus wants planks, the chef wants charcoal, and both want them now. Each waits at a door of their own.

    The boss drops by later for panels. She pays best, and she brings the press.
  </briefing>
  <floor width="13" height="10">
    <start at="4,4"/>
    <intake at="0,3" item="log" every="1.5"/>
    <intake at="0,7" item="log" every="2.5"/>
    <outtake at="12,3"/>
    <outtake at="12,7"/>
    <outtake at="8,0" open="false"/>
    <rack at="1,0" machine="slicer" count="1"/>
    <rack at="3,0" machine="belt" count="30"/>
    <rack at="4,9" machine="refiner" count="1"/>
    <rack at="8,9" machine="press" count="0"/>
    <forklift path="1,5 12,5" speed="2.5"/>
    <prop at="12,0" model="plank-stack"/>
    <prop at="0,9" model="log-pile"/>
    <person id="gus" name="Gus" look="foreman"/>
    <person id="chef" name="Chef" look="chef"/>
    <person id="boss" name="The boss" look="boss"/>
  </floor>
  <rush-hour time="2:30" bronze="100" silver="200" gold="280"/>
  <events>
    <when time="0:10" every="0:20" until="2:10">
      <ticket item="plank" count="6" most="8" time="0:40" pay="15" door="12,3" client="gus"/>
    </when>
    <when time="0:25" every="0:25" until="2:10">
      <ticket item="charcoal" count="7" most="9" time="0:40" pay="20" door="12,7" client="chef"/>
    </when>
    <when time="0:50" id="press">
      <stock at="8,9" count="1"/>
      <open at="8,0"/>
      <say who="boss">Here is a press. I shall want panels at the north door.</say>
    </when>
    <when time="1:00" every="0:30" until="2:00">
      <ticket item="panel" count="5" most="6" time="0:35" pay="50" door="8,0" client="boss"/>
    </when>
    <when time="1:15" every="0:45"><break machine="slicer"/></when>
    <when time="1:35" every="0:40"><break machine="refiner"/></when>
    <when time="1:48"><power-cut time="5"/></when>
  </events>
  <solution>
    <slicer at="2,2" facing="south"/>
    <belt path="0,3 11,3"/>
    <refiner at="3,8" facing="north"/>
    <belt path="0,7 11,7"/>
    <wait event="press"/>
    <press at="7,1" facing="east"/>
    <belt path="8,2 8,1"/>
  </solution>
</level>
