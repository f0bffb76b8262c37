<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.pafl.it</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>../../parent</relativePath>
  </parent>
  <artifactId>core</artifactId>
</project>
