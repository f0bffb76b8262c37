<?xml version="1.0" encoding="UTF-8"?>
<!-- An aggregator that is no module's parent, and so is built last. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>io.github.pafl.it</groupId>
  <artifactId>reactor</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <modules>
    <module>core</module>
    <module>app</module>
    <module>extra</module>
  </modules>
</project>
