// Preloaded by scripts/bench, so that a race ends where a frame is ready for the graphics card.
// Without a card, SDL would copy and scale each frame in software, which takes longer than drawing it.

#define SKIP(name) int name(void) { return 0; }

SKIP(SDL_UpdateTexture)
SKIP(SDL_RenderClear)
SKIP(SDL_RenderCopy)
SKIP(SDL_RenderCopyF)
SKIP(SDL_RenderCopyEx)
SKIP(SDL_RenderCopyExF)
SKIP(SDL_RenderPresent)

// DSDA-Doom rests in each frame while its window is unfocused, as a dummy window always is.
SKIP(SDL_Delay)
