package bikehire.web.fleet;

import bikehire.web.Scheme;
import java.util.ArrayList;
import java.util.List;
import lombok.RequiredArgsConstructor;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequiredArgsConstructor
class StationPages {
  private final StationRepository stations;
  private final BikeRepository bikes;
  private final Scheme scheme;

  @ModelAttribute("city")
  String city() {
    return scheme.city();
  }

  @GetMapping("/stations")
  String list(@RequestParam(defaultValue = "") String q, Model model) {
    List<Station> l = stations.search(q.trim());
    model.addAttribute("stations", l);
    return "stations";
  }

  @GetMapping("/stations/{id}")
  String show(@PathVariable long id, Model model) {
    Station station = stations.findById(id).orElseThrow();
    List<Bike> docked = bikes.findByStationOrderByCode(station);
    List<Bike> ready = new ArrayList<>();
    for (Bike bike : docked) {
      if (bike.isReady()) {
        ready.add(bike);
      }
    }
    model.addAttribute("freeDocks", station.getDocks() - docked.size());
    model.addAttribute("station", station);
    model.addAttribute("bikes", ready);
    return "station";
  }
}
