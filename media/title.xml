<?xml version="1.0" encoding="UTF-8"?>
<!-- The factory that runs behind the title screen. -->
<level format="1" name="Rush Order">
  <floor width="11" height="9" theme="sawmill">
    <start at="5,6"/>
    <intake at="0,2" item="log" every="2.5"/>
    <intake at="0,4" item="log" every="2.5"/>
    <intake at="0,7" item="log" every="4"/>
    <outtake at="9,0"/>
  </floor>
  <machines>
    <belt path="0,2 7,2"/>
    <slicer at="2,1" facing="south"/>
    <press at="5,1" facing="south"/>
    <belt path="0,4 1,4 1,5 5,5 5,4 7,4"/>
    <slicer at="3,4" facing="south"/>
    <combiner at="7,3" facing="west"/>
    <belt path="8,3 9,3 9,0"/>
    <belt path="0,7 7,7"/>
    <refiner at="6,6" facing="south"/>
    <arm at="8,7" facing="east"/>
    <storage at="9,7"/>
  </machines>
</level>
