<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.pafl</groupId>
    <artifactId>pafl-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>pafl-engine</artifactId>
  <name>PAFL engine</name>
  <description>The analyses that turn coverage and verdicts into a ranking.</description>
</project>
