// Shows an address in the user's web browser.
#pragma once

#include <string>

namespace orloj {

// Starts the program named by $BROWSER or else, on a desktop, the system's own choice. It does not
// wait, and does nothing where there is no browser.
void open_in_browser(std::string address);

}  // namespace orloj
