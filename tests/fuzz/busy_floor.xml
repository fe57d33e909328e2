<!-- Every machine at work, so that a save of it holds every kind of state. -->
<level format="1" name="Busy floor">
  <catalog>
    <recipe machine="assembler" makes="gear" time="1"><needs item="stone"/></recipe>
    <recipe machine="silo" makes="rocket" time="2"><needs item="gear"/></recipe>
  </catalog>
  <floor width="12" height="10" power="true">
    <intake at="0,1" item="log plank" every="0.5" count="50"/>
    <outtake at="11,1"/>
    <deposit at="0,6" item="stone"/>
    <worker at="3,0" facing="south" job="press"/>
    <rack at="0,9" machine="press" count="1"/>
    <prop at="5,5" model="cone"/>
  </floor>
  <order time="9:00"><deliver item="rocket" count="1"/></order>
  <order time="9:00"><deliver item="rocket" count="99"/></order>
  <machines>
    <belt path="0,1 4,1"/>
    <slicer at="1,0" facing="south"/>
    <splitter at="5,1" facing="east"/>
    <tunnel at="6,1" to="9,1"/>
    <fast-belt at="10,1" facing="east"/>
    <belt path="5,2 5,3" facing="west"/>
    <belt path="2,2 2,3 3,3"/>
    <combiner at="4,3" facing="north"/>
    <belt at="4,4" facing="south"/>
    <storage at="4,5"/>
    <node at="9,3" item="coal"/>
    <belt path="8,3 8,4 9,4 10,4 10,5"/>
    <arm at="7,4" facing="west"/>
    <generator at="6,4"/>
    <pylon at="3,4"/>
    <miner at="0,6" facing="east"/>
    <belt path="1,6 2,6 2,7 1,7" facing="north"/>
    <arm at="3,7" facing="east"/>
    <assembler at="4,7" makes="gear"/>
    <arm at="5,7" facing="east" filter="gear"/>
    <silo at="7,7" makes="rocket"/>
    <pylon at="5,6"/>
  </machines>
  <solution>
    <press at="3,0" facing="south"/>
    <sweep at="2,3"/>
  </solution>
</level>
