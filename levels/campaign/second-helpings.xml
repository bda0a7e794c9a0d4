<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Second Helpings" par="12" sun="375" plants="wallnut peashooter springbean spikeweed" mowers="" moves="7"
  tip="There isn't sun for all the thorns that they deserve. Make them cross the same ones again.">
  <Zombie type="screendoor" x="7" y="1"/>
  <Zombie type="screendoor" x="7" y="1"/>
  <Zombie type="screendoor" x="7" y="1"/>
  <Zombie type="screendoor" x="7" y="1"/>
  <Zombie type="screendoor" x="7" y="1"/>
  <Zombie type="digger" x="8" y="3"/>
  <Zombie type="digger" x="8" y="3"/>
  <Zombie type="digger" x="8" y="3"/>
  <Zombie type="digger" x="8" y="3"/>
  <Zombie type="digger" x="8" y="3"/>
</LevelInfo>
