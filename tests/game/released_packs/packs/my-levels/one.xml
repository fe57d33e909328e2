<level format="1" name="Ada's first">
  <floor width="5" height="5"><intake at="0,1" item="log"/><outtake at="1,1"/></floor>
  <machines><belt path="0,1 1,1"/></machines>
  <order time="60"><deliver item="log" count="1"/></order>
</level>
