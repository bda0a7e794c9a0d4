<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Special Delivery" par="7" sun="150" plants="wallnut peashooter springbean" mowers="" moves="3"
  tip="They are already past your mines. A Spring Bean can land them on one, or on another Spring Bean.">
  <Plant type="potatomine" x="5" y="1"/>
  <Plant type="potatomine" x="4" y="3"/>
  <Plant type="potatomine" x="8" y="3"/>
  <Zombie type="newspaper" x="2" y="3"/>
  <Zombie type="basic" x="3" y="1"/>
  <Zombie type="basic" x="3" y="1"/>
  <Zombie type="basic" x="3" y="3"/>
</LevelInfo>
