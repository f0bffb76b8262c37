module core {
  exports core;
}
