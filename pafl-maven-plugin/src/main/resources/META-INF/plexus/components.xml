<?xml version="1.0" encoding="UTF-8"?>
<!-- Not JSR 330: before 3.9.6, Maven cannot scan Java 17 classes for its annotations. -->
<component-set>
  <components>
    <component>
      <role>org.apache.maven.AbstractMavenLifecycleParticipant</role>
      <role-hint>pafl</role-hint>
      <implementation>io.github.pafl.maven.internal.hook.Extension</implementation>
      <requirements>
        <requirement>
          <role>org.eclipse.aether.RepositorySystem</role>
          <field-name>repositories</field-name>
        </requirement>
      </requirements>
    </component>
  </components>
</component-set>
