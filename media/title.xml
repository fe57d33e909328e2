<?xml version="1.0" encoding="UTF-8"?>
<!-- The factory that runs behind the title screen. -->
<level format="1" name="Rush Order">
  <floor width="11" height="9" theme="sawmill">
    <start at="5,6"/>
    <intake at="0,2" item="log" every="2.5"/>
    <intake at="0,4" item="log" every="2.5"/>
    <intake at="0,7" item="log" every="4"/>
    <outtake at="6,0"/>
    <prop at="0,0" model="log-pile" facing="east"/>
    <prop at="9,0" model="crates"/>
    <prop at="10,0" model="plant"/>
    <prop at="10,8" model="plank-stack"/>
    <prop at="10,5" model="cone"/>
  </floor>
  <machines>
    <belt path="0,2 7,2"/>
    <slicer at="2,1" facing="south"/>
    <press at="4,1" facing="south"/>
    <belt path="0,4 1,4 1,5 5,5 5,4 7,4"/>
    <slicer at="3,4" facing="south"/>
    <combiner at="7,3" facing="west"/>
    <belt path="8,3 9,3 9,1 6,1 6,0"/>
    <belt path="0,7 7,7"/>
    <refiner at="6,6" facing="south"/>
    <arm at="8,7" facing="east"/>
    <storage at="9,7"/>
  </machines>
</level>
