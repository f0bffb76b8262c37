/** Drives each test framework through the API that all its supported versions share. */
package io.github.pafl.agent.internal.adapter;
