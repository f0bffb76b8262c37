package shop

import org.junit.runner.RunWith
import org.scalatestplus.junit.JUnitRunner

@RunWith(classOf[JUnitRunner])
class PostageTest extends org.scalatest.funsuite.AnyFunSuite {
  test("light") {
    assert(Postage.total(List(Parcel(100, false), Parcel(100, true))) == 360)
  }

  test("a heavy parcel") {
    assert(Postage.total(List(Parcel(650, false))) == 180)
  }
}
