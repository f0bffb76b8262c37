module app {
  requires core;
}
