<?xml version="1.0" encoding="UTF-8"?>
<suite name="all">
  <test name="one"><classes><class name="steps.First"/></classes></test>
  <test name="two"><classes><class name="steps.Second"/></classes></test>
</suite>
