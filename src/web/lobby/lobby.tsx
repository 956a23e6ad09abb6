import './lobby.css';
import type { ReactNode } from 'react';
import { OnlineLobby, useOnlineLists, YourMove } from '../online/lobby/online-lobby.tsx';
import { Icon } from '../parts/icon.tsx';
import { Header } from '../parts/page.tsx';
import { ReleaseOffer } from '../parts/release-offer.tsx';
import { href } from '../route.ts';
import { TABLES } from '../tables/index.ts';
import { SavedGames } from './saved-games.tsx';

export function Lobby(): ReactNode {
  const online = useOnlineLists();
  return (
    <>
      <Header />
      <main className="lobby">
        <div className="welcome">
          <p>Games out of myth, with every rule kept for you. Take a seat by the fire.</p>
          <YourMove {...online} />
        </div>
        <ReleaseOffer />
        <div className="games">
          {TABLES.map(({ id, title, blurb, players, emblem, moreLessons }) => (
            <section key={id} className="parchment" aria-label={title}>
              <div className="banner">
                <Icon path={emblem} />
              </div>
              <h2>{title}</h2>
              <p>{blurb}</p>
              <small>{players}</small>
              <div className="row">
                <a className="button primary" href={href('new', id)} aria-label={`Play ${title}`}>
                  Play
                </a>
                <a className="button" href={href('learn', id)} aria-label={`Learn ${title}`}>
                  Learn
                </a>
                {Object.entries(moreLessons ?? {}).map(([lesson, label]) => (
                  <a key={lesson} className="button" href={href('learn', id, lesson)}>
                    {label}
                  </a>
                ))}
                <a className="button" href={href('lab', id)} aria-label={`Lab for ${title}`}>
                  Lab
                </a>
              </div>
            </section>
          ))}
        </div>
        <section className="panel row to-workshop" aria-label="Workshop">
          <Icon path={icon('anvil')} />
          <span>Stage a battle, write a legend or change a card, and let the lab find the balance.</span>
          <a className="button primary" href={href('workshop')}>
            Workshop
          </a>
        </section>
        <OnlineLobby {...online} />
        <SavedGames playsOnline={Boolean(online.lists?.player.matches.length)} />
      </main>
      <footer className="credits">
        <small>
          Meadhall is unofficial. Pictures by Lorc, Delapouite and others of{' '}
          <a href="https://game-icons.net">game-icons.net</a>, CC BY 3.0.
        </small>
      </footer>
    </>
  );
}
